Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0fedcba9876543210
        InstanceType: m6i.large
Outputs:
  Id: {Value: !Ref Launch, Export: {Name: launch-id}}
  Version: {Value: !GetAtt Launch.LatestVersionNumber, Export: {Name: launch-version}}
